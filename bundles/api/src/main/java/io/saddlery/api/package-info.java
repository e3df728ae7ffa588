/**
 * The types that every kind of plug-in uses: descriptors and parameters, capabilities and their keys, strategies, saved
 * state and errors.
 *
 * <p>Throughout the API, x minimises the payoff f and y maximises it, and rounds are numbered from 1. Unless a method
 * says otherwise, an array argument belongs to the caller, is read-only and is valid only during the call, and an
 * output array has the right length and arbitrary contents.
 */
@Export
@Version("0.3.0")
@NullMarked
package io.saddlery.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
