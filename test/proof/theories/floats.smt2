; IEEE 754, rounding to nearest. It has one NaN. Where NaNs or infinities are
; ruled out, an operation that takes or gives one is undefined.
(define-sort T () (_ FloatingPoint $FORMAT))
(define-fun number ((n Int)) T ((_ to_fp $FORMAT) RNE (to_real n)))
(define-fun negative-zero () T (_ -zero $FORMAT))
(define-fun is-value ((a T)) Bool
  (not (or (and $NO_NANS (fp.isNaN a)) (and $NO_INFINITIES (fp.isInfinite a)))))
(define-fun is-constant ((a T)) Bool (not (or (fp.isNaN a) (fp.isInfinite a))))
(define-fun same ((a T) (b T)) Bool (or (= a b) (and $NO_SIGNED_ZEROS (fp.eq a b))))
(define-fun equal ((a T) (b T)) Bool (fp.eq a b))
(define-fun less ((a T) (b T)) Bool (fp.lt a b))
(define-fun is-normal ((a T)) Bool (fp.isNormal a))
(define-fun has-exact-reciprocal ((a T)) Bool
  (let ((up (fp.div RTP (number 1) a)) (down (fp.div RTN (number 1) a)))
    (and (fp.isNormal a) (fp.isNormal up) (= up down))))

(define-fun negate ((a T)) T (fp.neg a))
(define-fun negate-ok ((a T)) Bool true)
(define-fun add ((a T) (b T)) T (fp.add RNE a b))
(define-fun add-ok ((a T) (b T)) Bool (is-value (add a b)))
(define-fun subtract ((a T) (b T)) T (fp.sub RNE a b))
(define-fun subtract-ok ((a T) (b T)) Bool (is-value (subtract a b)))
(define-fun multiply ((a T) (b T)) T (fp.mul RNE a b))
(define-fun multiply-ok ((a T) (b T)) Bool (is-value (multiply a b)))
(define-fun divide ((a T) (b T)) T (fp.div RNE a b))
(define-fun divide-ok ((a T) (b T)) Bool (is-value (divide a b)))
