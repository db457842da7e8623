; What the kernel needs of its own in WebAssembly.

; Numba's arrays: a count of references, and then the data at offset 16.
declare ptr @malloc(i32)
declare void @free(ptr)

define ptr @NRT_MemInfo_alloc_aligned(i64 %bytes, i32 %alignment) {
  %size = trunc i64 %bytes to i32
  %whole = add i32 %size, 16
  %block = call ptr @malloc(i32 %whole)
  %failed = icmp eq ptr %block, null
  br i1 %failed, label %done, label %own
own:
  store i32 1, ptr %block
  br label %done
done:
  ret ptr %block
}

define ptr @NRT_MemInfo_data_fast(ptr %block) {
  %data = getelementptr i8, ptr %block, i32 16
  ret ptr %data
}

; An array that Python passed in has no block.
define void @five_towers_count(ptr %block, i32 %change) {
  %borrowed = icmp eq ptr %block, null
  br i1 %borrowed, label %done, label %count
count:
  %before = load i32, ptr %block
  %after = add i32 %before, %change
  store i32 %after, ptr %block
  %unused = icmp eq i32 %after, 0
  br i1 %unused, label %release, label %done
release:
  call void @free(ptr %block)
  br label %done
done:
  ret void
}

define void @NRT_incref(ptr %block) {
  call void @five_towers_count(ptr %block, i32 1)
  ret void
}

define void @NRT_decref(ptr %block) {
  call void @five_towers_count(ptr %block, i32 -1)
  ret void
}

; DOT in cpu/kernel/vectors.py. LLVM does not find this instruction by itself, and it halves master's time.
declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)

define <8 x i32> @five_towers_dot(<16 x i16> %a, <16 x i16> %b) alwaysinline {
  %a0 = shufflevector <16 x i16> %a, <16 x i16> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %b0 = shufflevector <16 x i16> %b, <16 x i16> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %a1 = shufflevector <16 x i16> %a, <16 x i16> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %b1 = shufflevector <16 x i16> %b, <16 x i16> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %low = call <4 x i32> @llvm.wasm.dot(<8 x i16> %a0, <8 x i16> %b0)
  %high = call <4 x i32> @llvm.wasm.dot(<8 x i16> %a1, <8 x i16> %b1)
  %both = shufflevector <4 x i32> %low, <4 x i32> %high, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  ret <8 x i32> %both
}
