"""The sea chart: the pages of a crossing, the boat at sea, and the pages of the ending."""
