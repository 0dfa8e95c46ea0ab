"""Text in, findings out. The engine knows no Qt, no TensorFlow and no file of the user."""
