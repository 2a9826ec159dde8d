; staircase: adding b periods to x adds a constant to a digit by b of anything
; that one period raises by k. So a sum of digits has a period too.
(assert (floors a b q r))
(claim (floors (+ a (* b k)) b (+ q k) r))

; staircase: (x + c) / m rises exactly where x + 1 + c is a multiple of m. Two
; functions with the same start and the same rises are equal.
(assert (and (floors a m q r) (floors (+ a 1) m q2 r2)))
(assert (small-multiple-is-zero m (- q2 q)))
(assert (small-multiple-is-zero m (- q2 q 1)))
(claim (= q2 (ite (= r (- m 1)) (+ q 1) q)))

; A truncating quotient has no such period.
(assert (and (> b 0) (truncates a b q r)))
(false-claim (truncates (+ a (* b k)) b (+ q k) r))
