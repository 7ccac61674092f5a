"""Training of the glyph classifier: convolutional features, then the GANN perceptron."""
