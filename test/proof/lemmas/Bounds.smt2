; describe: a remainder lies between zero and its dividend.
(assert (truncates a b q r))
(claim (and (=> (>= a 0) (between 0 r a)) (=> (<= a 0) (between a r 0))))

; describe: what a positive divisor leaves over.
(assert (truncates a b q r))
(assert (> b 0))
(claim (between (ite (>= a 0) 0 (- 1 b)) (- a (* b q)) (ite (<= a 0) 0 (- b 1))))

; describe, quotientRange: a quotient is monotonic in the dividend.
(assert (and (> b 0) (<= x y)))
(assert (or (and (truncates x b q r) (truncates y b q2 r2))
            (and (floors x b q r) (floors y b q2 r2))))
(claim (<= q q2))

; quotientRange: and in the divisor, on one side of zero. Negation gives the
; other signs.
(assert (and (>= a 0) (< 0 b) (<= b c)))
(assert (and (truncates a b q r) (truncates a c q2 r2)))
(claim (between 0 q2 q))

; Affine::solve: bounds of c * x are bounds of x, rounded inwards.
(assert (and (floors (- low) c q r) (floors high c q2 r2)))
(claim (= (between low (* c x) high) (between (- q) x q2)))

; propagate: a summand is at least what the others cannot make up.
(assert (and (>= (+ x y) 0) (<= y high)))
(claim (>= x (- high)))

; rangeOf: a product lies between those of the ends.
(assert (between low x high))
(claim (or (between (* low y) (* x y) (* high y))
           (between (* high y) (* x y) (* low y))))

; rangeOf: a square.
(claim (>= (* x x) 0))

; decide-condition, proveWith:
; one step of elimination, with the goal x and the fact y.
(assert (and (> k 0) (>= m 0) (>= y 0)))
(assert (>= (- (+ (* k x) k) 1 (* m y)) 0))
(claim (>= x 0))

; The fact's factor must not be negative.
(assert (and (> k 0) (>= y 0)))
(assert (>= (- (+ (* k x) k) 1 (* m y)) 0))
(false-claim (>= x 0))

; assumeNonZero, isNonZero: a product is zero exactly if a factor is.
(claim (= (= (* x y) 0) (or (= x 0) (= y 0))))

; isNonZero: a constant that the other coefficients' divisor does not divide.
(assert (truncates c d q r))
(assert (distinct r 0))
(claim (distinct (+ (* d x) c) 0))

; isFactorWithin: a product is at least as large as a factor, unless it is zero.
(assert (distinct y 0))
(claim (<= (abs x) (abs (* x y))))
