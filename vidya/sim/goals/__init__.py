"""Goals, losses and hints, as the tick checks them."""
