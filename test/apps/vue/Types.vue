<script setup lang="ts">
import type { SliderMove } from 'puzzle-elements';
import { is } from '../types/equal.js';

const isSliderMove = is<SliderMove>();
const isString = is<string>();
</script>

<template>
  <puzz-slider
    class="wide"
    size="4"
    :src="undefined"
    board-only
    readonly
    @puzzle-move="isSliderMove($event.detail.move)"
  />
  <swede-crossword :source="null" @puzzle-fill="isString($event.detail.solutionWord)"
    >Fallback</swede-crossword
  >
  <!-- @vue-expect-error -->
  <hex-puzzle loading="soon" />
  <!-- @vue-expect-error -->
  <polyomino-board seed="a" />
</template>
