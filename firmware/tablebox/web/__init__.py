"""The box in a browser: the simulator, and the views for phones and a big screen."""
