"""GANN: a perceptron whose starting weights a genetic algorithm chooses, and which back-propagation finishes."""
