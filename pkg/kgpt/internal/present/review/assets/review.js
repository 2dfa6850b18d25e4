// Shows the rows that have all words of the search, and the filter's tag. Both can be given as ?search=...&filter=...
"use strict";

const search = document.getElementById("search"), filter = document.getElementById("filter");
const rows = Array.from(document.querySelectorAll("[data-tags]"), element => ({
	element,
	tags: element.dataset.tags.split(" "),
	text: (element.textContent + " " + (element.dataset.words ?? "")).toLowerCase(),
}));

function update() {
	const words = search.value.toLowerCase().split(/\s+/);
	let shown = 0;
	for (const {element, tags, text} of rows) {
		element.hidden = !words.every(word => text.includes(word)) || (filter.value !== "" && !tags.includes(filter.value));
		shown += !element.hidden;
	}
	document.getElementById("count").value = `${shown} of ${rows.length}`;
}

const query = new URLSearchParams(location.search);
search.value = query.get("search") ?? search.value;
filter.value = query.get("filter") ?? filter.value;
search.form.addEventListener("input", update);
search.form.addEventListener("submit", event => event.preventDefault());
for (const button of document.querySelectorAll("[data-search]")) {
	button.addEventListener("click", () => {
		search.value = button.dataset.search;
		update();
		search.focus();
	});
}
update();
