"""The decision module. It sees a square of numbered kinds and a few needs, and nothing else.

`decide.decide` takes steps 1 to 4 of a decision and `learn.learn` steps 5 and 6.
"""
