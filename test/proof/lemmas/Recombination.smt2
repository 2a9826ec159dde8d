; quotient-and-remainder: what is added to the sum is zero.
(assert (or (truncates a b q r) (floors a b q r)))
(claim (= (* k (- a (* b q) r)) 0))

; adjacent-digits: a quotient by b * c is the high digit of a / b. By the
; lemma on two steps, q2 is a / (b * c).
(assert (truncates a b q r))
(assert (truncates q c q2 r2))
(claim (= (* k (- q r2 (* c q2))) 0))

; digit-as-difference: a % (b * c) / b is a / b - c * (a / (b * c)).
(assert (truncates a (* b c) q2 r2))
(assert (truncates r2 b q3 r3))
(claim (truncates a b (+ q3 (* c q2)) r3))

; A digit of a shift does not fit a remainder.
(assert (floors a b q r))
(assert (truncates a b q2 r2))
(false-claim (= a (+ (* q b) r2)))
