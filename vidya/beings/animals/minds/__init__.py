"""The minds that can stand in for `reactive.choose`: `markov`, `rules` and `courage`."""
