<panel text="The farm" if="farms">
  <label text="Fields: {sown} sown of {fields}"/>
  <label text="{weedy} need weeding" if="weedy"/>
  <label text="{ripe} are ripe" if="ripe"/>
  <label text="Seed for {seed} fields"/>
  <label text="Goats: {goats}"/>
</panel>
