"""The pass in which a model settles lines and writes sheets and memories."""
