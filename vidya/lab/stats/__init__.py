"""Means, paired differences and verdicts. The unit of replication is always the seed."""
