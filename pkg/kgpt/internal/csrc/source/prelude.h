// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// This file is read after the common headers, and before a file's own code.
//
// It replaces macros that expand to assembly or to hundreds of nodes. Those that move data across the
// user boundary become calls that the analysis knows. The rest keep their value and lose their checks.

// clang-format off
long __kgpt_get_user(int, ...);
long __kgpt_put_user(int, ...);
int __kgpt_unknown(int, ...);
void *__kgpt_alloc(int, ...);
void *__kgpt_container(const volatile void *);
unsigned long __kgpt_same(unsigned long);

#undef _IOC_TYPECHECK
#define _IOC_TYPECHECK(t) (sizeof(*(__typeof__(t) *)0))

#undef get_user
#undef __get_user
#undef unsafe_get_user
#undef put_user
#undef __put_user
#undef unsafe_put_user
#undef u64_to_user_ptr
#undef access_ok
#define get_user(x, p) ((x) = (__typeof__(x))__kgpt_get_user(0, p), __kgpt_unknown(0))
#define __get_user(x, p) get_user(x, p)
#define unsafe_get_user(x, p, label) do { if (get_user(x, p)) goto label; } while (0)
#define put_user(x, p) __kgpt_put_user(0, p, x)
#define __put_user(x, p) put_user(x, p)
#define unsafe_put_user(x, p, label) do { if (put_user(x, p)) goto label; } while (0)
void *__kgpt_user_ptr(unsigned long long);
#define u64_to_user_ptr(x) __kgpt_user_ptr(x)
int __kgpt_access_ok(int, ...);
#define access_ok(p, size) __kgpt_access_ok(0, p, size)

#undef unsafe_copy_to_user
#undef unsafe_copy_from_user
#undef get_user_inline
#undef put_user_inline
#undef user_access_begin
#undef user_read_access_begin
#undef user_write_access_begin
#undef masked_user_access_begin
#undef masked_user_read_access_begin
#undef masked_user_write_access_begin
#undef __scoped_user_access
#define unsafe_copy_to_user(to, from, n, label) do { if (copy_to_user(to, from, n)) goto label; } while (0)
#define unsafe_copy_from_user(to, from, n, label) do { if (copy_from_user(to, from, n)) goto label; } while (0)
#define get_user_inline(x, p) get_user(x, p)
#define put_user_inline(x, p) put_user(x, p)
#define user_access_begin(p, size) __kgpt_unknown(0)
#define user_read_access_begin(p, size) __kgpt_unknown(0)
#define user_write_access_begin(p, size) __kgpt_unknown(0)
#define masked_user_access_begin(p) (p)
#define masked_user_read_access_begin(p) (p)
#define masked_user_write_access_begin(p) (p)
#define __scoped_user_access(mode, p, size, label) if (__kgpt_unknown(0)) goto label; else switch (0) default:

#ifdef take_fd
#undef take_fd
#define take_fd(fd) (fd)
#endif

#ifdef FD_PREPARE
#undef FD_ADD
#undef FD_PREPARE
#undef fd_publish
#define FD_ADD(flags, made) ({ int __kgpt_fd = get_unused_fd_flags(flags); fd_install(__kgpt_fd, made); __kgpt_fd; })
#define FD_PREPARE(f, flags, made) struct fd_prepare f; \
	f.__fd = get_unused_fd_flags(flags), f.__file = (made), fd_install(f.__fd, f.__file), f.err = __kgpt_unknown(0)
#define fd_publish(f) ((f).__fd)
#endif

#undef likely
#undef unlikely
#undef READ_ONCE
#undef WRITE_ONCE
#undef array_index_nospec
#undef container_of
#undef ARRAY_SIZE
#define likely(x) (!!(x))
#define unlikely(x) (!!(x))
#define READ_ONCE(x) (x)
#define WRITE_ONCE(x, v) ((x) = (v))
#define array_index_nospec(i, size) (i)
#define container_of(p, type, member) ((type *)__kgpt_container(p))
#define ARRAY_SIZE(a) (sizeof(a) / sizeof((a)[0]))

#undef min
#undef max
#undef min_t
#undef max_t
#undef clamp
#undef clamp_t
#undef clamp_val
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min_t(t, a, b) min((t)(a), (t)(b))
#define max_t(t, a, b) max((t)(a), (t)(b))
#define clamp(v, lo, hi) ((__typeof__(v))__kgpt_same((unsigned long)(v)))
#define clamp_t(t, v, lo, hi) ((t)(v))
#define clamp_val(v, lo, hi) (v)

#undef struct_size
#undef flex_array_size
#undef array_size
#undef check_mul_overflow
#undef check_add_overflow
#define flex_array_size(p, member, n) ((n) * sizeof(*(p)->member))
#define struct_size(p, member, n) (sizeof(*(p)) + flex_array_size(p, member, n))
#define array_size(a, b) ((size_t)(a) * (b))
#define check_mul_overflow(a, b, out) (*(out) = (a) * (b), __kgpt_unknown(0))
#define check_add_overflow(a, b, out) (*(out) = (a) + (b), __kgpt_unknown(0))

#ifdef _LINUX_SLAB_H
#undef kmalloc
#undef kzalloc
#undef kvmalloc
#undef kvzalloc
#undef kcalloc
#undef kvcalloc
#undef kmalloc_array
#undef kvmalloc_array
#define kmalloc(size, flags) __kgpt_alloc(0, size)
#define kzalloc(size, flags) __kgpt_alloc(0, size)
#define kvmalloc(size, flags) __kgpt_alloc(0, size)
#define kvzalloc(size, flags) __kgpt_alloc(0, size)
#define kcalloc(n, size, flags) __kgpt_alloc(0, (n) * (size))
#define kvcalloc(n, size, flags) __kgpt_alloc(0, (n) * (size))
#define kmalloc_array(n, size, flags) __kgpt_alloc(0, (n) * (size))
#define kvmalloc_array(n, size, flags) __kgpt_alloc(0, (n) * (size))
#endif

#ifdef _LINUX_BITOPS_H
#undef test_bit
#define test_bit(bit, map) __kgpt_unknown(0, bit, map)
#endif

#undef WARN
#undef WARN_ON
#undef WARN_ONCE
#undef WARN_ON_ONCE
#undef BUG_ON
#undef BUILD_BUG_ON
#define WARN(x, ...) (!!(x))
#define WARN_ON(x) (!!(x))
#define WARN_ONCE(x, ...) (!!(x))
#define WARN_ON_ONCE(x) (!!(x))
#define BUG_ON(x) ((void)(x))
#define BUILD_BUG_ON(x) ((void)0)

#undef printk
#undef printk_ratelimited
#undef printk_once
#undef pr_debug
#undef pr_debug_ratelimited
#undef dev_printk_index_wrap
#undef dev_level_ratelimited
#undef dev_dbg
#undef dev_dbg_ratelimited
#undef _dynamic_func_call
#undef _dynamic_func_call_cls
#undef _dynamic_func_call_no_desc
#define printk(...) __kgpt_unknown(0)
#define printk_ratelimited(...) __kgpt_unknown(0)
#define printk_once(...) __kgpt_unknown(0)
#define pr_debug(...) __kgpt_unknown(0)
#define pr_debug_ratelimited(...) __kgpt_unknown(0)
#define dev_printk_index_wrap(...) ((void)0)
#define dev_level_ratelimited(...) ((void)0)
#define dev_dbg(...) ((void)0)
#define dev_dbg_ratelimited(...) ((void)0)
#define _dynamic_func_call(...) ((void)0)
#define _dynamic_func_call_cls(...) ((void)0)
#define _dynamic_func_call_no_desc(...) ((void)0)

#ifdef __LINUX_RCUPDATE_H
#undef rcu_dereference_check
#undef rcu_dereference_protected
#undef rcu_assign_pointer
#undef srcu_dereference_check
#define rcu_dereference_check(p, c) (p)
#define rcu_dereference_protected(p, c) (p)
#define rcu_assign_pointer(p, v) ((p) = (__typeof__(p))(v))
#define srcu_dereference_check(p, ssp, c) (p)
#endif

#ifdef _LINUX_WAIT_H
#undef ___wait_event
#define ___wait_event(...) __kgpt_unknown(0)
#endif

#ifdef _LINUX_BYTEORDER_GENERIC_H
#undef __swab16
#undef __swab32
#undef __swab64
unsigned long long __kgpt_swab(unsigned long long);
#define __swab16(x) __builtin_choose_expr(__builtin_constant_p(x), ___constant_swab16(x), (__u16)__kgpt_swab(x))
#define __swab32(x) __builtin_choose_expr(__builtin_constant_p(x), ___constant_swab32(x), (__u32)__kgpt_swab(x))
#define __swab64(x) __builtin_choose_expr(__builtin_constant_p(x), ___constant_swab64(x), (__u64)__kgpt_swab(x))
#endif
