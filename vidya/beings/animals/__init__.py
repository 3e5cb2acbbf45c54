"""Animals. A turn is `senses.sense`, `reactive.choose` or another mind, and `acts.act`."""
