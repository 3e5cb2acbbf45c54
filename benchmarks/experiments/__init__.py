"""What happens over many games. Each uses every core."""
