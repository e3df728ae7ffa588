/** Wealth and risk of a portfolio. */
@NullMarked
package io.saddlery.metrics.backtest;

import org.jspecify.annotations.NullMarked;
