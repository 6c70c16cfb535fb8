double multiply_and_add(double a, double b, double c) { return a * b + c; }
