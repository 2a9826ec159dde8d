// RUN: %expect %s --level=all -- -std=c17

int scaled(int a) { return a * 3 / 2; } // WARNS(fold-unsafe-reassociation): cannot become 'a * (3 / 2)'
float shifted(float x) { return x + 0.1f + 0.2f; } // WARNS(fold-unsafe-reassociation): cannot become 'x + 0.3f'
