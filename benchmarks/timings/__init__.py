"""How long things take. Each needs an idle machine."""
