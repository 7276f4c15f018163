<!-- Compiled, never run. -->
<script setup lang="ts">
import 'slotkit/arkanoid';
</script>

<template>
  <mine-sweeper :rows="12" cols="20" difficulty="expert" first-click="safe" lang="ru" />
  <arkanoid-game :level="2" muted @arkanoid-end="$event.detail.total.toFixed()" />

  <!-- @vue-expect-error no such difficulty -->
  <mine-sweeper difficulty="extreme" />
  <!-- @vue-expect-error no such detail -->
  <arkanoid-game @arkanoid-end="$event.detail.ms" />
</template>
