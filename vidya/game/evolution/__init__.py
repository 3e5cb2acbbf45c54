"""What onlookers can read of animals' minds: one mind, the cultures, and genomes to export."""
