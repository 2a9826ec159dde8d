; bitwiseValueOf: `~u` is MAX - u, and -1 - u if u is signed.
(declare-const u (_ BitVec 64))
(claim (and (= ((_ zero_extend 1) (bvnot u))
               (bvsub ((_ zero_extend 1) (bvnot (_ bv0 64))) ((_ zero_extend 1) u)))
            (= ((_ sign_extend 1) (bvnot u))
               (bvsub (bvnot (_ bv0 65)) ((_ sign_extend 1) u)))))

; bitwiseValueOf: operands with no bit in common add without overflow.
(declare-const u (_ BitVec 64))
(declare-const v (_ BitVec 64))
(assert (= (bvand u v) (_ bv0 64)))
(claim (and (= (bvor u v) (bvxor u v))
            (= ((_ zero_extend 1) (bvor u v))
               (bvadd ((_ zero_extend 1) u) ((_ zero_extend 1) v)))
            (= ((_ sign_extend 1) (bvor u v))
               (bvadd ((_ sign_extend 1) u) ((_ sign_extend 1) v)))))

; bitwiseValueOf, compute: `>>` and a mask of the low bits are the quotient and
; the remainder that round down, and a mask of the high bits is the rest.
(declare-const u (_ BitVec 32))
(declare-const count (_ BitVec 32))
(declare-const signed Bool)
(define-fun wide ((v (_ BitVec 32))) (_ BitVec 64)
  (ite signed ((_ sign_extend 32) v) ((_ zero_extend 32) v)))
(define-fun power () (_ BitVec 32) (bvshl (_ bv1 32) count))
(define-fun mask () (_ BitVec 32) (bvsub power (_ bv1 32)))
(define-fun shifted () (_ BitVec 32) (ite signed (bvashr u count) (bvlshr u count)))
(assert (bvult count (_ bv32 32)))
(claim (and (bvult (bvand u mask) power)
            (= (wide (bvand u (bvnot mask))) (bvshl (wide shifted) (wide count)))
            (= (wide u) (bvadd (wide (bvand u (bvnot mask))) (wide (bvand u mask))))))

; shift-is-power: `<<` multiplies by a power of two, one step at a time.
(declare-const u (_ BitVec 32))
(declare-const count (_ BitVec 32))
(assert (bvult count (_ bv31 32)))
(claim (= (bvshl u (bvadd count (_ bv1 32))) (bvmul (bvshl u count) (_ bv2 32))))

; normal-form, residue: `+`, `-` and `*` cannot tell congruent operands apart.
(assert (and (= x (+ a (* k m))) (= y (+ b (* n m)))))
(claim (and (= (+ x y) (+ a b (* m (+ k n))))
            (= (- x y) (+ (- a b) (* m (- k n))))
            (= (* x y) (+ (* a b) (* m (+ (* k b) (* n a) (* k n m)))))))

; `/` can.
(assert (and (floors a b q r) (floors (+ a (* k 256)) b q2 r2)))
(false-claim (= (mod q 256) (mod q2 256)))

; known-bits: a bound clears the bits above its highest one.
(declare-const u (_ BitVec 32))
(declare-const limit (_ BitVec 32))
(declare-const count (_ BitVec 32))
(assert (and (bvule u limit) (= (bvlshr limit count) (_ bv0 32))))
(claim (= (bvlshr u count) (_ bv0 32)))

; bitsOf: a multiple has at least the trailing zeros of its coefficient.
(assert (floors c m q 0))
(claim (floors (* c x) m (* q x) 0))

; opaque: without a sign, `&` never raises a number, and `|` never lowers one.
(declare-const u (_ BitVec 64))
(declare-const v (_ BitVec 64))
(claim (and (bvule (bvand u v) u) (bvuge (bvor u v) u)))
