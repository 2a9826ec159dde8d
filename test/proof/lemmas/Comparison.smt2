; divideOutFactor: `<=` and `>` take the bound rounded down.
(assert (floors b c q r))
(claim (= (<= (* c x) b) (<= x q)))

; divideOutFactor: `<` and `>=` take it rounded up.
(assert (floors (- b) c q r))
(claim (= (< (* c x) b) (< x (- q))))

; divideOutFactor: an equation loses any factor but zero.
(assert (distinct c 0))
(claim (= (= (* c x) (* c b)) (= x b)))

; divideOutFactor: a comparison with zero loses a positive unknown.
(assert (> y 0))
(claim (and (= (< (* y x) 0) (< x 0)) (= (<= (* y x) 0) (<= x 0))))

; It does not lose one that may be negative.
(assert (distinct y 0))
(false-claim (= (< (* y x) 0) (< x 0)))

; multiplyOutDivisor: the least x for which x / d reaches c.
(assert (truncates x d q r))
(assert (> d 0))
(claim (= (>= q c) (>= x (ite (> c 0) (* c d) (+ (* (- c 1) d) 1)))))

; multiplyOutDivisor: rounding down, it is c * d.
(assert (floors x d q r))
(claim (= (>= q c) (>= x (* c d))))

; multiplyOutDivisor: equal to the least value is less than the next.
(assert (>= q low))
(claim (= (= q low) (< q (+ low 1))))

; Truncating, it is not always c * d.
(assert (truncates x d q r))
(assert (> d 0))
(false-claim (= (>= q c) (>= x (* c d))))

; absorbUnitBound, negate.
(claim (and (= (< x 1) (<= x 0)) (= (> x (- 1)) (>= x 0))
            (= (< x b) (> (- x) (- b)))))

; rebuild-comparison: two values of one type are equal if they are congruent.
(assert (and (between n a (+ n m (- 1))) (between n b (+ n m (- 1)))))
(assert (= (- a b) (* k m)))
(claim (= a b))

; rebuildComparison: an odd factor cancels modulo a power of two, by induction
; on the exponent: if 2 * m divides an odd multiple of m * y, then y is even.
(assert (> m 0))
(assert (= (* m (+ (* 2 c) 1) y) (* 2 m k)))
(claim (= y (* 2 (- k (* c y)))))

; drop-low-digit: a digit below the radix b cannot change the sign.
(assert (and (<= 0 y) (< y b)))
(claim (= (>= (+ (* b x) y) 0) (>= x 0)))

; It can if it reaches the radix.
(assert (and (<= 0 y) (<= y b)))
(false-claim (= (>= (+ (* b x) y) 0) (>= x 0)))

; drop-weights: any summand that is not zero reaches the cut c by itself. A
; longer sum follows by induction, with the rest as x.
(assert (and (>= x 0) (>= y 0) (> c 0) (>= a c) (>= b c)))
(claim (= (>= (+ (* a x) (* b y)) c) (>= (+ x y) 1)))

; shift-count: a defined shift has one of the counts that were tried.
(declare-const count (_ BitVec 32))
(assert (bvult count (_ bv32 32)))
(claim (= count ((_ zero_extend 27) ((_ extract 4 0) count))))

; equal-digits: a rest that is smaller than the radix cannot cancel a multiple.
(assert (< (abs y) b))
(assert (small-multiple-is-zero b x))
(claim (= (= (+ (* b x) y) 0) (and (= x 0) (= y 0))))
