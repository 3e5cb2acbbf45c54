"""The figures and the page that present a sweep."""
