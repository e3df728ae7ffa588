package io.saddlery.oracles.search;

import io.saddlery.api.game.BestResponse;

/** A best response by global search, which is too expensive to call once for every perturbation. */
sealed interface GlobalSearch extends BestResponse permits BranchAndBound, MultiStartSearch {}
