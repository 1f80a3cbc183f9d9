<dialog text="spirits.heading">
  <label text="spirits.asks"/>
  <row if="enough">
    <button text="spirits.clear_sky" click="clear_sky" closes="true"/>
    <button text="spirits.guide" click="guide" closes="true"/>
  </row>
  <button text="spirits.nothing" closes="true"/>
</dialog>
