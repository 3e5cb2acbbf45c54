"""A user's own selection, crossover, mutation, key or decision rule: docs/research/operators.md."""
