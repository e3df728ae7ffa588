# A backtest on synthetic prices, from a portfolio already held, at a fee of ten basis points.
# It ends with each learner's next weights, and saves every day's weights and wealth.
game:
  type: portfolio
  prices: data/synthetic-prices.csv
  assets: [steady, growth, energy, metals]
  holdings: [5000, 3000, 0, 2000]
  fee: 0.001
learners: [ons, eg, uniform, buy-and-hold]
metrics: [wealth, annual-return, volatility, {type: sharpe, risk-free: 0.02}, drawdown, turnover]
