"""Exact odds, found by running the rules' own steps along every path that chance can take."""
