"""Speed and memory measurements: one module for each topic."""
