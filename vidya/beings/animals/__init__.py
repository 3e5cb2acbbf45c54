"""Animals. A turn is three kernels: `senses.sense`, `reactive.choose` and `acts.act`."""
