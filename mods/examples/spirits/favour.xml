<panel text="spirits.heading" width="230">
  <bar text="spirits.favour" value="share"/>
  <label text="spirits.how" if="none"/>
</panel>
