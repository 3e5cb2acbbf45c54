"""What the benchmarks share, and the players and peers that they measure."""
