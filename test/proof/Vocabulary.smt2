; The vocabulary of the lemmas, over the unbounded integers. A lemma about `/`
; and `%` shows that a stated pair is valid: there is only one such pair.

; a / b is q and a % b is r, truncating as in C.
(define-fun truncates ((a Int) (b Int) (q Int) (r Int)) Bool
  (and (= a (+ (* b q) r)) (< (abs r) (abs b))
       (=> (>= a 0) (>= r 0)) (=> (<= a 0) (<= r 0))))
; The same, rounding down: `>>` and `&`, where b is a power of two.
(define-fun floors ((a Int) (b Int) (q Int) (r Int)) Bool
  (and (= a (+ (* b q) r)) (<= 0 r) (< r b)))
; a is never negative where x is not, and never positive where x is not.
(define-fun follows ((a Int) (x Int)) Bool
  (and (=> (>= x 0) (>= a 0)) (=> (<= x 0) (<= a 0))))
; Always true, as a lemma shows. Asserting it for some b and k is a hint.
(define-fun small-multiple-is-zero ((b Int) (k Int)) Bool
  (=> (< (abs (* b k)) (abs b)) (= (* b k) 0)))
(define-fun between ((low Int) (a Int) (high Int)) Bool (<= low a high))

(declare-const a Int) (declare-const b Int) (declare-const c Int)
(declare-const d Int) (declare-const k Int) (declare-const m Int)
(declare-const n Int) (declare-const x Int) (declare-const y Int)
(declare-const q Int) (declare-const r Int) (declare-const q2 Int)
(declare-const r2 Int) (declare-const q3 Int) (declare-const r3 Int)
(declare-const low Int) (declare-const high Int) 
