<script setup lang="ts">
import 'slotkit/mine-sweeper';
import { ref } from 'vue';

const board = ref(['*.', '..']);
const result = ref('');
</script>

<template>
  <mine-sweeper
    class="game"
    :board="board"
    no-toolbar
    @mines-end="result = $event.detail.won ? 'won' : 'lost'"
  />
  <button @click="board = ['*..', '...']">Wider</button>
  <output>{{ result }}</output>
</template>
