/**
 * The steps behind {@link io.saddlery.formats.PriceFiles}: {@link io.saddlery.formats.price.PriceTableReader} turns a table
 * into one series for each asset, {@link io.saddlery.formats.price.PriceGrid} joins them by date, and
 * {@link io.saddlery.formats.price.HistoryBuilder} selects the days to play.
 */
@NullMarked
package io.saddlery.formats.price;

import org.jspecify.annotations.NullMarked;
