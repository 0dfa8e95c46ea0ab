"""The mistakes that a careful reader sees at first glance, found by rule, morphology and the graph."""
