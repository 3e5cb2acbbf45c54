"""Checked settings, and the binary format that saves and minds share."""
