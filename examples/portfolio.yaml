# Five learners invest in five assets for two years, while a manipulator moves each price by up to 0.01% a day.
# The prices are synthetic. To use your own, replace the file with a download.
game: {type: portfolio, prices: data/synthetic-prices.csv, manipulation: 0.0001}
learners: [ommns, ons, eg, uniform, buy-and-hold]
metrics: [wealth, regret-x, regret-y, sdual-gap]
