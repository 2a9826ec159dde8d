; Floats under the liberties that give up rounding. Reassociation makes `+`, `-`
; and `*` those of the reals, and reciprocals make `a / b` into `a * (1 / b)`.
; Without its liberty, an operation is a function of which nothing is known.
(define-sort T () Real)
(declare-fun rounded-sum (T T) T)
(declare-fun rounded-product (T T) T)
(declare-fun rounded-quotient (T T) T)
(define-fun number ((n Int)) T (to_real n))
(define-fun is-value ((a T)) Bool true)
(define-fun is-constant ((a T)) Bool true)
(define-fun same ((a T) (b T)) Bool (= a b))
(define-fun equal ((a T) (b T)) Bool (= a b))
(define-fun less ((a T) (b T)) Bool (< a b))
(define-fun is-normal ((a T)) Bool (distinct a 0.0))

(define-fun negate ((a T)) T (- a))
(define-fun negate-ok ((a T)) Bool true)
(define-fun add ((a T) (b T)) T (ite $REASSOCIATE (+ a b) (rounded-sum a b)))
(define-fun add-ok ((a T) (b T)) Bool true)
(define-fun subtract ((a T) (b T)) T (add a (- b)))
(define-fun subtract-ok ((a T) (b T)) Bool true)
(define-fun multiply ((a T) (b T)) T
  (ite (or $REASSOCIATE (= a 1.0)) (* a b) (rounded-product a b)))
(define-fun multiply-ok ((a T) (b T)) Bool true)
(define-fun divide ((a T) (b T)) T
  (ite $RECIPROCAL (multiply a (/ 1.0 b)) (rounded-quotient a b)))
(define-fun divide-ok ((a T) (b T)) Bool (distinct b 0.0))
