# OFTPL, which needs only best responses, against counterfactual regret minimisation on Leduc hold'em.
# average-gap is the sum of what the two average strategies lose to best responses.
game: {type: leduc, ranks: 3}
rounds: 1000
learners: [{type: oftpl, samples: 16}, cfr, cfr+, dcfr, dcfr+, pcfr+, pdcfr+]
metrics: [average-gap]
