; value-set: the dividends whose quotient lies in a range are a range.
(assert (and (> d 0) (truncates x d q r)))
(define-fun least ((v Int)) Int (ite (> v 0) (* v d) (+ (* (- v 1) d) 1)))
(claim (= (>= q c) (>= x (least c))))

; value-set: a remainder is the distance from a multiple of the period, towards
; the side of the dividend.
(assert (and (> m 0) (= x (+ (* k m) c)) (< (abs c) m)))
(assert (and (=> (> (* k m) 0) (>= c 0)) (=> (< (* k m) 0) (<= c 0))))
(assert (small-multiple-is-zero m k))
(claim (truncates x m k c))

; value-set, drop-implied-test: tests may move past each other, and one that
; another implies may go.
(declare-const p Bool) (declare-const s Bool) (declare-const t Bool)
(assert (=> t p))
(claim (and (= (and p s t) (and (and p t) s)) (= (and p s t) (and s t))))

; test-table: a formula is fixed by its outcome for each outcome of its tests.
(declare-fun f (Bool Bool) Bool)
(declare-const p Bool) (declare-const s Bool)
(claim (= (f p s) (ite p (ite s (f true true) (f true false))
                         (ite s (f false true) (f false false)))))

; mask-and-value: `&`, `^` and `~` move into the mask and the value.
(declare-const w (_ BitVec 32))
(declare-const mask (_ BitVec 32))
(declare-const value (_ BitVec 32))
(declare-const other (_ BitVec 32))
(claim (and (= (bvand (bvand w other) mask) (bvand w (bvand other mask)))
            (= (= (bvand (bvxor w other) mask) value)
               (= (bvand w mask) (bvxor value (bvand other mask))))))

; mask-and-value: so does a shift, if no bit of the value is lost.
(declare-const w (_ BitVec 32))
(declare-const mask (_ BitVec 32))
(declare-const value (_ BitVec 32))
(declare-const count (_ BitVec 32))
(assert (bvult count (_ bv32 32)))
(assert (= (bvlshr (bvshl value count) count) value))
(claim (= (= (bvand (bvlshr w count) mask) value)
          (= (bvand w (bvshl mask count)) (bvshl value count))))

; merge-bit-tests: two tests that agree on their common bits are one, and two
; that disagree never both hold.
(declare-const w (_ BitVec 32))
(declare-const m1 (_ BitVec 32))
(declare-const v1 (_ BitVec 32))
(declare-const m2 (_ BitVec 32))
(declare-const v2 (_ BitVec 32))
(assert (and (= (bvand v1 m1) v1) (= (bvand v2 m2) v2)))
(claim (= (and (= (bvand w m1) v1) (= (bvand w m2) v2))
          (and (= (bvand v1 m2) (bvand v2 m1))
               (= (bvand w (bvor m1 m2)) (bvor v1 v2)))))

; merge-bit-tests: two values that differ in one bit leave that bit free.
(declare-const w (_ BitVec 32))
(declare-const mask (_ BitVec 32))
(declare-const value (_ BitVec 32))
(declare-const bit (_ BitVec 32))
(assert (and (= (bvand bit (bvsub bit (_ bv1 32))) (_ bv0 32)) (= (bvand bit mask) bit)))
(claim (= (or (= (bvand w mask) value) (= (bvand w mask) (bvxor value bit)))
          (= (bvand w mask (bvnot bit)) (bvand value (bvnot bit)))))

; Tests that some bit is set do not merge under `&&`.
(declare-const w (_ BitVec 32))
(declare-const m1 (_ BitVec 32))
(declare-const m2 (_ BitVec 32))
(false-claim (= (and (distinct (bvand w m1) (_ bv0 32)) (distinct (bvand w m2) (_ bv0 32)))
                (distinct (bvand w (bvor m1 m2)) (_ bv0 32))))

; select-bit: a single bit that is not clear has its own value.
(declare-const w (_ BitVec 32))
(declare-const bit (_ BitVec 32))
(assert (= (bvand bit (bvsub bit (_ bv1 32))) (_ bv0 32)))
(claim (= (ite (= (bvand w bit) (_ bv0 32)) (_ bv0 32) bit) (bvand w bit)))
