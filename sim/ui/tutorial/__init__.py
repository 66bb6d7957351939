"""The tutorial: a short battle on the real engine, with loaded dice and a guide."""
