"""Getting runs done: here, on local processes or on a cluster."""
