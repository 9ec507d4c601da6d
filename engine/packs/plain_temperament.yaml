lines: {}
