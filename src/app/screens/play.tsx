export { PlayScreen as default } from "#features/play/table/ui/PlayScreen.tsx";
