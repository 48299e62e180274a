<script lang="ts">
  import { DELAYS_MS, type ActionName } from '#sims/scenarios/drill.ts';
  import { SECOND_MS } from '#sims/math/time.ts';
  import { ACTIONS, RUNBOOK } from '#widgets/drill/words.ts';
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="words">Action</th>
      <th scope="col" class="words">What it does</th>
      <th scope="col">Takes</th>
    </tr>
  </thead>
  <tbody>
    {#each Object.keys(ACTIONS) as ActionName[] as action (action)}
      <tr>
        <th scope="row" class="words">{ACTIONS[action]}</th>
        <td class="words">{RUNBOOK[action]}</td>
        <td>{DELAYS_MS[action] / SECOND_MS}&nbsp;s</td>
      </tr>
    {/each}
  </tbody>
</table>
