situations: []
twists: []
